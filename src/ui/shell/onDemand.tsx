import { useEffect, useState, type ComponentType } from 'react';
import { earlyMessages, withMessages } from '../language/earlyMessages';

export class LoadError extends Error {}

/**
 * A component whose code is fetched when it is first shown. React's own `lazy` would do, but
 * Suspense holds every such screen back by 300 ms.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let loaded: { default: ComponentType<Props> } | undefined;
  return function OnDemand(props) {
    const [outcome, setOutcome] = useState<typeof loaded | LoadError>(loaded);
    useEffect(() => {
      withMessages(load()).then(
        (module) => setOutcome((loaded = module)),
        (cause: unknown) =>
          setOutcome(new LoadError('A part of the site did not load.', { cause })),
      );
    }, []);
    if (outcome instanceof LoadError) throw outcome;
    if (outcome) return <outcome.default {...props} />;
    return <progress className="loading" aria-label={earlyMessages().shell.loading} />;
  };
}
