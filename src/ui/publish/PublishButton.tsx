import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { onUse } from '../controls/on-use.tsx';
import { useText } from '../locales/locale.ts';
import { publishMessages } from './messages.ts';
import { usePublishing, type OnPublish, type Publishing } from './use-publishing.ts';

const PublishDialog = onUse<{ title: string; publishing: Publishing }>(
  async () => (await import('./PublishDialog.tsx')).PublishDialog,
  (state, { title, publishing }, failed) =>
    failed && (
      <Dialog title={title} onClose={publishing.close}>
        {state}
      </Dialog>
    ),
);

export function PublishButton({ onPublish }: { onPublish: OnPublish }) {
  const t = useText(publishMessages);
  const publishing = usePublishing(onPublish);
  return (
    <>
      <Button variant="primary" aria-haspopup="dialog" onClick={publishing.open}>
        {t('publish.publish')}
      </Button>
      {publishing.isOpen && <PublishDialog title={t('publish.publish')} publishing={publishing} />}
    </>
  );
}
