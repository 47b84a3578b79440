import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

interface Props extends ComponentProps<'button'> {
  readonly icon: LucideIcon;
  readonly label: string;
}

export function IconButton({ icon: Icon, label, ...rest }: Props) {
  return (
    <button className="icon quiet" aria-label={label} title={label} {...rest}>
      <Icon />
    </button>
  );
}
