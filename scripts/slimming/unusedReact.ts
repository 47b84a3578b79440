import type { Plugin } from 'vite';

interface Feature {
  /** The names that a page would import to use it. */
  readonly exports?: readonly string[];
  /** Functions of react-dom that run only for a page that uses it. */
  readonly functions: readonly string[];
}

/** To use one of these, take it off the list. */
const UNUSED: Record<string, Feature> = {
  hydration: {
    exports: ['hydrateRoot'],
    functions: [
      'attemptExplicitHydrationTarget',
      'canHydrateHydrationBoundary',
      'canHydrateInstance',
      'canHydrateTextInstance',
      'clearHydrationBoundary',
      'hideOrUnhideDehydratedBoundary',
      'prepareToHydrateHostInstance',
      'queueIfContinuousEvent',
      'retryIfBlockedOn',
      'updateDehydratedSuspenseComponent',
    ],
  },
  'view transitions': {
    exports: ['ViewTransition'],
    functions: [
      'applyViewTransitionToHostInstances',
      'commitDeletedPairViewTransitions',
      'createViewTransitionInstance',
      'restoreViewTransitionOnHostInstances',
      'startViewTransition',
      'ViewTransitionPseudoElement',
    ],
  },
  Activity: { exports: ['Activity'], functions: ['updateActivityComponent'] },
  SuspenseList: { functions: ['updateSuspenseListComponent'] },
  'refs to fragments': {
    functions: [
      'commitNewChildToFragmentInstance',
      'deleteChildFromFragmentInstance',
      'FragmentInstance',
    ],
  },
  'tags for the head': {
    functions: [
      'acquireResource',
      'getHydratableHoistableCache',
      'getResource',
      'insertSuspendedStylesheets',
      'suspendResource',
    ],
  },
  'resource hints': {
    exports: ['preconnect', 'prefetchDNS', 'preinit', 'preinitModule', 'preload', 'preloadModule'],
    functions: [
      'preconnectAs',
      'preinitModuleScript',
      'preinitScript',
      'preinitStyle',
      'preload',
      'preloadModule',
    ],
  },
  findDOMNode: { functions: ['findCurrentFiberUsingSlowPath'] },
};

/** React's bodies are formatted, so whatever starts at the margin ends there too. */
const definitionOf = (name: string) =>
  new RegExp(`^(?:function ${name}\\(|${name}\\.prototype\\.\\w+ = function ).*?^\\};?$`, 'gms');

/** Gives each unused function a body that throws, and drops its methods if it is a class. */
export function withoutUnused(reactDom: string): string {
  let code = reactDom;
  for (const [feature, { functions }] of Object.entries(UNUSED))
    for (const name of functions) {
      if (!code.includes(`\nfunction ${name}(`))
        throw new Error(`React no longer has ${name}. Mend the list in unusedReact.ts.`);
      code = code.replace(definitionOf(name), '');
      code += `\nfunction ${name}() { throw Error("Built without ${feature}"); }`;
    }
  return code;
}

const EXPORTS = Object.values(UNUSED).flatMap(({ exports = [] }) => exports);
const EXPORTED = new RegExp(`^exports\\.(${EXPORTS.join('|')}) =`, 'gm');

/**
 * React's renderer reaches every feature through its own switches, so a bundler keeps them all.
 * This leaves out those that we never use: about 9 kB, gzipped. It goes before `reactAsModules`,
 * with which importing one fails the build. One that needs no import throws when it is rendered.
 */
export const unusedReact: Plugin = {
  name: 'unused-react',
  apply: 'build',
  transform: {
    filter: { id: /\/node_modules\/react(-dom)?\/cjs\/[\w-]+\.production\.js$/ },
    handler(source, id) {
      const code = id.includes('/react-dom-client.') ? withoutUnused(source) : source;
      return { code: code.replace(EXPORTED, 'var unused_$1 ='), map: { mappings: '' } };
    },
  },
};
