import { TriangleAlert, X } from 'lucide-react';
import type { ReadLink, Results } from '../../../game/results/table';
import { isolated } from '../../../messages/isolated';
import { useMessages } from '../../language/messages';
import { IconButton } from '../../widgets/IconButton';

interface Props {
  readonly links: Results['bad'];
  readonly onRemove: (name: string, links: readonly ReadLink[]) => void;
}

export function BadLinks({ links, onRemove }: Props) {
  const words = useMessages().results;
  return (
    <details className="bad-links" open>
      <summary>
        <TriangleAlert /> {words.bad(links.length)}
      </summary>
      <ul className="plain">
        {links.map((link) => {
          const where = words.where(link.line, isolated(link.context));
          return (
            <li key={link.fragment}>
              <p>
                <b>{where}</b>
                <span className="hint">{words.faults[link.read]}</span>
              </p>
              {link.read !== 'damaged' && (
                <a className="button small" href={link.fragment}>
                  {words.open}
                </a>
              )}
              <IconButton
                icon={X}
                label={words.remove(where)}
                onClick={() => onRemove(where, [link])}
              />
            </li>
          );
        })}
      </ul>
    </details>
  );
}
