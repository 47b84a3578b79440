import { dismiss, useMessages } from './messages';

export function MessageArea() {
  const { toasts, spoken } = useMessages();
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
