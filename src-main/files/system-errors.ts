import { messageOf, Refusal } from '#engine/base/refusal'

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EBUSY: 'another program has it open',
}

/** Runs work on a file, and turns whatever goes wrong into one line that names the file. */
export async function withFile<Result>(verb: string, path: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (thrown) {
    if (thrown instanceof Refusal) throw Object.assign(thrown, { message: `${path}: ${thrown.message}` })
    const cause = CAUSES[(thrown as NodeJS.ErrnoException).code ?? ''] ?? messageOf(thrown)
    throw new Refusal(`Cannot ${verb} ${path}: ${cause}.`)
  }
}
