import type { Messages } from '../../types';
import { commands, help } from './commands';
import { fixes, palette, surface } from './drawing';
import { insights } from './insights';
import { bar, check, quickEdits, panels, size, text } from './panels';
import { remarks, spoken } from './remarks';
import { look, rules } from './rules';
import { suggest } from './suggest';

export const editor: Messages['editor'] = {
  heading: '編輯迷宮',
  pageTitle: (name) => (name ? `編輯「${name}」` : '編輯迷宮'),
  bar,
  palette,
  surface,
  panels,
  check,
  insights,
  fixes,
  suggest,
  quickEdits,
  size,
  rules,
  look,
  text,
  commands,
  help,
  remarks,
  spoken,
};
