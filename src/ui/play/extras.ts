import { watchGamepads } from '../input/watchGamepads';
import { watchKeyboardLayout } from '../input/watchKeyboardLayout';
import { ScoreboardIfAny } from '../scoreboard/ScoreboardIfAny';
import { watchForKeyboard } from '../settings/keyboardPresence';
import { guardDraft } from '../shell/guardDraft';
import { unlockSoundOnGestures } from '../sound/sound';
import { withAwards } from '../storage/withAwards';
import { challengeOf } from './challenge';
import { Effects } from './effects/effects';
import { narratePhases, narrateTurns, soundAndSpeak, soundOnly } from './feedback';
import { findGoals } from './findGoals';
import { FullScreenButton } from './FullScreenButton';
import { watchForHopeless } from './hopeless';
import { GapToRival, MedalDrain, Star } from './HudGoals';
import { MedalList } from './MedalList';
import { provideRival } from './provideRival';
import { ResultCard } from './ResultCard';
import { showTheWay } from './showTheWay';
import { SwipeHint } from './SwipeHint';
import { UnsavedNote } from './UnsavedNote';
import { useExtras } from './useExtras';

/** What goes with a game but is no part of it: effects, sound, speech, and all that asks the prover. */
export const EXTRAS = {
  Effects,
  soundOnly,
  soundAndSpeak,
  narratePhases,
  narrateTurns,
  challengeOf,
  findGoals,
  provideRival,
  watchForHopeless,
  showTheWay,
  withAwards,
  guardDraft,
  FullScreenButton,
  ResultCard,
  ScoreboardIfAny,
  UnsavedNote,
  MedalList,
  MedalDrain,
  Star,
  GapToRival,
  SwipeHint,
};

/** Hands them to every game, even one that is under way. */
export function startExtras(): void {
  watchKeyboardLayout();
  watchForKeyboard();
  watchGamepads();
  unlockSoundOnGestures();
  useExtras.setState(EXTRAS);
}
