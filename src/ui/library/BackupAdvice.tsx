import { useMessages } from '../language/messages';
import { ShieldAlert } from 'lucide-react';
import { useEffect } from 'react';
import { exportLibrary } from '../storage/exportLibrary';
import { checkPersistence, usePersistence } from '../storage/persistence';

export function BackupAdvice() {
  const t = useMessages();
  useEffect(checkPersistence, []);
  if (!usePersistence().atRisk) return null;
  return (
    <p className="finding unsure backup-advice">
      <ShieldAlert /> <span>{t.library.backup.atRisk}</span>
      <button className="small" onClick={() => void exportLibrary()}>
        {t.library.backup.make}
      </button>
    </p>
  );
}
