/** What only Pact's clients need. */
export interface PactTables {
  /** A contract as such a client first sent it, since an older verifier can't read version 4. */
  pact_files: { contract_hash: string; document: string };
  /** Display names and the like, as JSON. No verdict rests on them. */
  pact_details: { kind: 'environment' | 'pacticipant'; name: string; document: string };
  /** Where a tag stands for an environment, this is when the version arrived. */
  tag_times: { version_id: number; name: string; at: number };
}
