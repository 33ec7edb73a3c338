/** Input that cannot be read. The message is one line for the user, and names the cause and the place. */
export class Refusal extends Error {
  override name = 'Refusal'
}

export const messageOf = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : String(thrown))
