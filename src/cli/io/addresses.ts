export const OWN_HOST = '127.0.0.1';
/** Fixed, because a browser keeps each address's saved mazes apart. */
export const DEFAULT_PORT = 8765;

/** Where the command line's links point, unless it is told otherwise. */
export const defaultBase = (): string =>
  import.meta.env.PUBLIC_ADDRESS || `http://${OWN_HOST}:${DEFAULT_PORT}/`;
