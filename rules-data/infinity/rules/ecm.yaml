title: ECM and TinBot
aliases: [ecm, tinbot]
points:
  - The profile sets the MOD of ECM (Guided). It is usually −6, and sometimes −3 or −8.
  - TinBot (Guided) is −6.
related: [bams/guided]
calculator: guided
