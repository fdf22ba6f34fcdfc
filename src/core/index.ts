export * from './condition/public.ts';
export * from './format/public.ts';
export * from './model/public.ts';
export * from './validation/public.ts';
export * from './engine/public.ts';
export * from './analysis/public.ts';
