import type { Card } from '../../solution/card';
import type { View } from '../../solution/view';

export function partnerCards(view: View): Card[] {
  return view.partnerHand.map(({ card }) => card);
}
