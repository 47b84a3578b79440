import { useEarlyMessages } from '../language/earlyMessages';

export function Logo() {
  const t = useEarlyMessages();
  return (
    <a className="logo" href="#" aria-label={t.shell.home}>
      <img src="sprites/player.svg" alt="" width="26" height="26" />
      <span>Mazemunch</span>
    </a>
  );
}
