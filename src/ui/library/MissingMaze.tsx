import { Notice } from '../shell/Notice';

export function MissingMaze() {
  return (
    <Notice title="No such maze here">
      <p>
        This address points into the library of the browser that made it. To send a maze to
        somebody, or to another device, use its Share button.
      </p>
      <a className="button primary" href="#library">
        See my mazes
      </a>
    </Notice>
  );
}
