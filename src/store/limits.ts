/**
 * What one server may store. Together they keep the largest possible backup under the 10 MiB that Discord lets
 * a bot send, which a test checks. Raising one means lowering another.
 */
export const SERVER_LIMITS = {
  houseRules: 200,
  houseRuleTitle: 100,
  houseRuleText: 1800,
  documents: 25,
  documentName: 60,
  documentBytes: 5_800_000,
  maps: 6,
  mapName: 60,
  mapImageBytes: 300_000,
  questions: 200,
  questionText: 500,
  authorName: 40,
  /** Of a house rule's id. */
  slug: 40,
} as const;
