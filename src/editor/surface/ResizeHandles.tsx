import { useMessages } from '../../ui/language/messages';
import { EDGES, type Edge } from '../edits/resize';

/** For pointers only; the Size panel does the same by numbers. */
export function ResizeHandles() {
  const t = useMessages();
  return EDGES.map((edge) => (
    <div key={edge} className="handle" data-edge={edge} title={t.editor.surface.handle} />
  ));
}

/** Goes by place, since a browser aims a finger's event at whatever small target is near. */
export const handleAt = (room: HTMLElement, { clientX, clientY }: MouseEvent): Edge | undefined =>
  EDGES.find((edge) => {
    const box = room.querySelector(`[data-edge=${edge}]`)?.getBoundingClientRect();
    return (
      box && clientX > box.left && clientX < box.right && clientY > box.top && clientY < box.bottom
    );
  });
