import { FlowDesigner } from 'approval-flow-designer';
import type { Flow } from 'approval-flow-designer/core';
import { editDraft, findDraft } from '../data/drafts.ts';
import { notify, useData } from '../data/store.ts';
import { latestVersion, publish } from '../data/versions.ts';
import { addressOf } from '../shell/address.ts';
import { NotFound } from '../shell/Empty.tsx';
import { useHostProps } from '../shell/preferences.ts';

export function DesignPage({ code }: { code: string }) {
  const host = useHostProps();
  const flow = useData(
    ({ unsaved, drafts }) => (findDraft(unsaved, code) ?? findDraft(drafts, code))?.flow,
  );
  if (!flow) return <NotFound what="flow" />;
  const published = latestVersion(host.flows, code);

  // An imported file brings its own code, under which it would replace another flow's draft.
  function change(next: Flow) {
    if (next.code !== code) notify('info', `In this console the flow keeps its code, “${code}”.`);
    editDraft(next.code === code ? next : { ...next, code });
  }

  return (
    <FlowDesigner
      {...host}
      value={flow}
      onChange={change}
      published={published}
      onPublish={publish}
      renderToolbar={() =>
        published && (
          <a className="button quiet" href={addressOf('versions', code)}>
            {host.locale === 'zh-CN' ? '版本' : 'Versions'}
          </a>
        )
      }
    />
  );
}
