import { dismiss, useToasts } from './toasts';

export function MessageArea() {
  const { toasts, spoken } = useToasts();
  return (
    <>
      <div className="toasts" role="status">
        {toasts.map(({ id, text, action }) => (
          <p key={id}>
            <span>{text}</span>
            {action && (
              <button
                className="small"
                onClick={() => {
                  dismiss(id);
                  action.run();
                }}
              >
                {action.label}
              </button>
            )}
          </p>
        ))}
      </div>
      <div className="unseen" aria-live="polite">
        {spoken}
      </div>
    </>
  );
}
