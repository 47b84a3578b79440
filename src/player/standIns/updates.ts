import type * as site from '../../ui/navigation/updates';

// A saved page has no service worker and no other version.
export const reloadWithUpdate: typeof site.reloadWithUpdate = () => location.reload();
