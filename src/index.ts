export { FlowDesigner } from './ui/designer/FlowDesigner.tsx';
export type { FlowDesignerHandle, FlowDesignerProps, SlotContext } from './ui/designer/props.ts';
export type { ApproverKind, CustomFieldProps, HostProps } from './ui/host/host.ts';
export { englishMessages } from './ui/locales/english.ts';
export { loadMessages } from './ui/locales/locale.ts';
export { FlowForm, type FlowFormProps } from './ui/form/FlowForm.tsx';
export { RoutePreview, type RoutePreviewProps } from './ui/route-preview/RoutePreview.tsx';
export { FlowSimulator, type FlowSimulatorProps } from './ui/simulator/FlowSimulator.tsx';
export { FlowViewer, type FlowViewerProps } from './ui/viewer/FlowViewer.tsx';
