import { ShieldAlert } from 'lucide-react';
import { useEffect } from 'react';
import { AT_RISK, exportLibrary } from '../storage/exportLibrary';
import { checkPersistence, useAtRisk } from '../storage/persistence';

export function BackupAdvice() {
  useEffect(checkPersistence, []);
  if (!useAtRisk()) return null;
  return (
    <p className="finding unsure backup-advice">
      <ShieldAlert /> <span>{AT_RISK}</span>
      <button className="small" onClick={() => void exportLibrary()}>
        Back up
      </button>
    </p>
  );
}
