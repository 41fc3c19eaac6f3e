import { GAME_REGISTRY } from '../../games/registry';
import { listJournalEntries } from '../../storage/clear-journal';
import { LoadedCampaign, type CampaignGame } from './loaded-campaign';

/** Stores the stars that an unloaded page left in the journal. After a failure, the entries remain for a retry. */
export function recoverJournaledClears(): Promise<unknown> {
  return Promise.allSettled(
    GAME_REGISTRY.map(
      (manifest) => listJournalEntries(manifest.id).length && LoadedCampaign.load(manifest as CampaignGame),
    ),
  );
}
