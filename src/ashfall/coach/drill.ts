import type { Drill } from '../../shell/debug/drill.ts';
import { Bot } from '../bot/bot.ts';
import { AREAS } from '../campaign/areas.ts';
import type { Campaign } from '../campaign/campaign.ts';

export const DRILL: Drill<Campaign> = {
  // They last about 14 minutes, so the first two are played again, on a phone that has had time to heat.
  levels: [...AREAS, 'ashfall/king'],
  async pilotFor(_, campaign) {
    const bot = new Bot(campaign.course, 1);
    return () => bot.next(campaign.sim);
  },
};
