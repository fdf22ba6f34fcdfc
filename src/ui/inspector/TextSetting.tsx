import { TextInput } from '../controls/inputs.tsx';
import { Setting } from './Setting.tsx';

interface TextSettingProps<Name extends string> {
  name: Name;
  label: string;
  hint?: string;
  placeholder?: string;
  value: string | undefined;
  update(this: void, patch: { [Key in Name]?: string }, typedIn: string): void;
}

/** A setting that is one line of text, and is left out of the flow while it is empty. */
export function TextSetting<Name extends string>({
  value = '',
  placeholder,
  update,
  ...setting
}: TextSettingProps<Name>) {
  const { name } = setting;
  const onChange = (text: string) =>
    update({ [name]: text || undefined } as { [Key in Name]?: string }, name);
  return (
    <Setting {...setting}>
      {(control) => (
        <TextInput {...control} value={value} placeholder={placeholder} onChange={onChange} />
      )}
    </Setting>
  );
}
