<script setup lang="ts">
import { Sparkles } from '@lucide/vue'
import { computed } from 'vue'
import { headsOf } from '#engine/campaign/campaign'
import { PURSES, type Purse } from '#engine/campaign/records/casting'
import type { Loan } from '#engine/casting/lending'
import { cast } from '#engine/play/casting/moves'
import { amountOf, loanName, whyStillShort } from '#engine/casting/payment'
import { firstPurse, PURSE_NAMES } from '#engine/casting/purses'
import { counted, figure, timeSpan } from '#engine/base/words'
import { commitmentText } from '#engine/play/ritual/commitments'
import type { PaymentInPlay } from '#engine/play/casting/payment'
import { usePlay } from '../../state/play-store'
import PlayFeed from '../../forms/PlayFeed.vue'
import SelectField from '../../ui/fields/SelectField.vue'
import ProblemList from '../../forms/ProblemList.vue'
import { useCast } from './cast-store'
import LenderList from './LenderList.vue'
import RitualOffer from './RitualOffer.vue'

const props = defineProps<{ payment: PaymentInPlay }>()
const store = useCast()
const play = usePlay()

const purses = computed(() => props.payment.own.purses.filter(({ purse, holds }) => holds > 0 || purse === 'own'))
const first = computed(() => ({
  value: firstPurse(store.setup),
  set: (purse: Purse) => store.form.at('payFirst').set(purse),
}))
const choices = PURSES.map((value) => ({ value, label: `${PURSE_NAMES[value]} first` }))

const title = computed(() => {
  const { own, short, cost } = props.payment
  const { name } = store.setup.caster!
  if (own.short === 0) return `${name} can pay ${figure(cost)}`
  return short === 0 ? `${name} must borrow ${figure(own.short)}` : `${name} is ${figure(short)} short`
})

/** A crowd has no one figure to show: only some of its heads lend. */
function leftAfter(loan: Loan): string {
  const lender = props.payment.lenders?.find((each) => each.source.record.id === loan.source.record.id)
  return lender && headsOf(loan.source) === 1 ? figure(amountOf(lender) - amountOf(loan)) : ''
}
</script>

<template>
  <section class="card padded stack" aria-label="Payment">
    <header class="cluster wrapping">
      <h2 class="title grow">{{ title }}</h2>
      <SelectField v-if="purses.length > 1" label="Pay first" :bound="first" :choices hides-label />
      <button class="button primary cast" :disabled="!store.canCast" @click="play.make(cast(store.setup, payment))">
        <Sparkles />Cast
      </button>
    </header>
    <PlayFeed />
    <ProblemList v-if="store.verdict.problems.length > 0" :problems="store.verdict.problems" />
    <p v-if="payment.commitment" class="warning">{{ commitmentText(payment.commitment) }}</p>

    <table class="figures" aria-label="Paid from">
      <thead class="eyebrow">
        <tr>
          <th>From</th>
          <th>Pays</th>
          <th>Left</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ purse, holds, pays } in purses" :key="purse" :class="{ note: pays === 0 }">
          <td>
            {{ PURSE_NAMES[purse] }}
            <span v-if="purse === 'ley' && payment.own.leyPoints > 0" class="hint">
              for {{ counted(payment.own.leyPoints, 'point') }}
            </span>
          </td>
          <td>{{ figure(pays) }}</td>
          <td>{{ figure(purse === 'ley' ? payment.own.leyLeft : holds - pays) }}</td>
        </tr>
        <tr v-for="(loan, i) in payment.lending?.loans" :key="i">
          <td>
            {{ loanName(loan) }}
            <span class="hint">{{ loan.source.list === 'fetishes' ? 'a free action' : 'lends' }}</span>
          </td>
          <td>{{ figure(amountOf(loan)) }}</td>
          <td>{{ leftAfter(loan) }}</td>
        </tr>
        <tr v-if="payment.short > 0" class="warning">
          <td>
            Still short <span class="hint">{{ whyStillShort(payment) }}</span>
          </td>
          <td>{{ figure(payment.short) }}</td>
          <td />
        </tr>
      </tbody>
    </table>
    <p v-if="payment.lending?.halfActions" class="hint">
      Borrowing takes {{ counted(payment.lending.halfActions, 'half action') }} ({{
        timeSpan(payment.lending.time.value)
      }}) before the spell is begun.
    </p>

    <RitualOffer v-if="payment.shortfall" />
    <LenderList v-if="payment.lenders && payment.own.short > 0" :lenders="payment.lenders" />
  </section>
</template>

<style scoped>
.title {
  flex-basis: 180px;
}

.cast {
  min-height: 36px;
  padding-inline: 18px;
  font-size: 15px;
}

table :is(th, td) {
  padding: 4px 0;
  overflow-wrap: anywhere;
}

:is(th, td):not(:first-child) {
  width: 17%;
  text-align: right;
}
</style>
