import '@testing-library/jest-dom/vitest';
import 'fake-indexeddb/auto';
import { cleanup } from '@testing-library/react';
import { afterEach } from 'vitest';
import { en } from '../../src/messages/en/index';
import { useMessages } from '../../src/ui/language/messages';

useMessages.setState(en);
afterEach(cleanup);
