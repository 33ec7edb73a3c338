import { computed, shallowRef } from 'vue'
import { NOUNS, type Campaign } from '#engine/campaign/campaign'
import { bring, BRINGABLE, type BringOrder } from '#engine/import/bring/bring'
import { rowsOf } from '#engine/campaign/table'
import { useEditor } from '../../state/editor'
import { ask, campaignIn } from '../../ui/bridge'
import { useIntake } from './intake'
import { reveal } from '../../state/reveal'

/** The other campaign, what is to come from it, and what that would bring along. */
export function useBringChoice() {
  const editor = useEditor()
  /** A file has no id. */
  const source = shallowRef<{ id?: string; campaign: Campaign }>()
  const order = shallowRef<BringOrder>()
  let latest = 0

  const offers = computed(() =>
    BRINGABLE.flatMap((list) =>
      source.value
        ? rowsOf<{ id: string; name: string }>(source.value.campaign[list]).map(({ id, name }) => ({ list, id, name }))
        : [],
    ),
  )
  const bringing = computed(
    () => source.value && order.value && bring(editor.campaign, source.value.campaign, order.value),
  )

  async function look(reading: Promise<Campaign | undefined>, id?: string) {
    const turn = ++latest
    const campaign = await reading
    if (!campaign || turn !== latest) return
    source.value = { id, campaign }
    order.value = offers.value[0]
  }

  function setCopied(key: string, isCopied: boolean) {
    const others = [...(order.value!.copies ?? [])].filter((other) => other !== key)
    order.value = { ...order.value!, copies: new Set(isCopied ? [...others, key] : others) }
  }

  function commit() {
    const [edit, { list }] = [bringing.value!, order.value!]
    editor.performAndOfferUndo(
      edit,
      `Brought the ${NOUNS[list]} ${edit.name} over from ${source.value!.campaign.name}.`,
    )
    useIntake().close()
    reveal({ list, id: edit.id })
  }

  return {
    source,
    offers,
    order,
    bringing,
    lookAtSaved: (id: string) => look(ask('peekCampaign', id), id),
    lookAtFile: () => look(ask('openFile')),
    lookAtDropped: (file: File) => look(campaignIn(file)),
    setCopied,
    keepRules: (keepsRules: boolean) => void (order.value = { ...order.value!, keepsRules }),
    commit,
  }
}
