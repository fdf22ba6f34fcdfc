import { NODE_ROLES } from '../../core/model/node.ts';
import { Dialog } from '../controls/Dialog.tsx';
import type { MoreDialogProps } from '../designer/props.ts';
import { useText } from '../locales/locale.ts';
import { useDesignerStore } from '../store/designer-store.ts';
import { withTargetDefaults } from '../store/target-defaults.ts';
import { templateMessages } from './messages.ts';
import { starters, type Starter } from './starters.ts';

export function TemplateDialog({ title, onClose, templates = [] }: MoreDialogProps) {
  const t = useText(templateMessages);
  const store = useDesignerStore();
  const hostStarters = templates.map((flow) => ({
    ...flow,
    name: flow.name ?? flow.code,
    about: t('template.steps', {
      count: flow.nodes.filter(({ type }) => NODE_ROLES[type] === 'step').length,
    }),
  }));

  function start({ name, form, nodes, edges, settings, layout, scenarios }: Starter) {
    const { flow, replace, target } = store.getState();
    const { formatVersion, code, version, meta } = flow;
    const fresh = { nodeIds: nodes.map(({ id }) => id), edgeIds: [] };
    const next = {
      formatVersion,
      code,
      version,
      meta,
      name: flow.name ?? name,
      form,
      nodes,
      edges,
      settings,
      layout,
      scenarios,
    };
    replace(withTargetDefaults(next, fresh, target));
    store.setState({ fresh });
    onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <p className="afd-hint">{t('template.hint')}</p>
      <div className="afd-pair">
        {[...hostStarters, ...starters(t)].map((starter, index) => (
          <button key={index} type="button" className="afd-template" onClick={() => start(starter)}>
            <strong>{starter.name}</strong>
            <span className="afd-hint">{starter.about}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
