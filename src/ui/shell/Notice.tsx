import type { ReactNode } from 'react';
import { BareNotice } from './BareNotice';
import { TopBar } from './TopBar';

/** A screen with a message and no maze. */
export const Notice = (props: { title: string; children?: ReactNode }) => (
  <BareNotice topBar={<TopBar />} {...props} />
);
