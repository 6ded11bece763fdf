title: ECM and TinBot
aliases: [ecm, tinbot]
points:
  - text: The profile sets the MOD of ECM (Guided). It is usually −6, and sometimes −3 or −8.
    asks: [ecm mod value, how big the ecm mod is]
  - text: TinBot (Guided) is −6.
    asks: [tinbot mod value]
related: [bams/guided]
calculator: guided
