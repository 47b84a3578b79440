import type { Messages } from '../types';
import { campaign } from './campaign';
import { card } from './card';
import { daily } from './daily';
import { early } from './early';
import { endless } from './endless';
import { difficulty } from './difficulty';
import { editor } from './editor/index';
import { friends } from './friends';
import { game } from './game';
import { goals } from './goals';
import { home } from './home';
import { importing } from './importing';
import { library } from './library';
import { losses } from './losses';
import { newMaze } from './newMaze';
import { play } from './play';
import { played } from './played';
import { problems } from './problems';
import { results } from './results';
import { settings } from './settings';
import { share } from './share';
import { shell } from './shell';
import { suggestions } from './suggestions';
import { tracing } from './tracing';
import { verdicts } from './verdicts';

export const zhHant: Messages = {
  language: early.language,
  game,
  problems,
  losses,
  verdicts,
  difficulty,
  suggestions,
  shell,
  play,
  goals,
  home,
  campaign,
  daily,
  endless,
  friends,
  results,
  library,
  played,
  newMaze,
  importing,
  tracing,
  share,
  card,
  settings,
  editor,
};
