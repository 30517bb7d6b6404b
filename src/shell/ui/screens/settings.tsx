import { offersFullscreen, toggleFullscreen } from '../../browser/fullscreen.ts';
import { OPTIONS, type OptionName } from '../../settings/options.ts';
import { useShell } from '../context.ts';
import { Choice, Confirm, Menu, Opens } from '../menu/menu.tsx';
import { percent, Stepper } from '../menu/stepper.tsx';
import { TouchEditor } from '../touch/editor.tsx';
import { Rebinding } from './rebinding.tsx';

interface OptionProps {
  name: OptionName;
  /** For any value that needs more than its own name. */
  label?(value: string | number): string | undefined;
}

export function Option({ name, label }: OptionProps) {
  const { settings, text } = useShell();
  return (
    <Stepper<string | number>
      label={text(`setting.${name}`)}
      values={OPTIONS[name]}
      value={settings.options.value[name]}
      show={(value) => label?.(value) ?? (typeof value === 'number' ? percent(value) : text(`value.${value}`))}
      onChange={(value) => settings.change({ [name]: value })}
    />
  );
}

export function SettingsMenu() {
  const { settings, session, game, text } = useShell();
  const campaign = session.visit.value?.campaign;
  const reset = (
    <Confirm
      question={text('reset.question')}
      detail={text('reset.detail')}
      answer={text('settings.reset')}
      onConfirm={() => settings.reset()}
    />
  );
  return (
    <Menu title={text('menu.settings')} kind="form">
      <Option name="language" />
      <Option name="textSize" />
      {game.menus && campaign ? <game.menus.Settings campaign={campaign} /> : <Option name="gameSpeed" />}
      <Opens label={text('settings.picture')} menu={<PictureMenu />} />
      <Opens label={text('settings.sound')} menu={<SoundMenu />} />
      <Opens label={text('menu.controls')} menu={<InputMenu />} />
      <Opens label={text('settings.reset')} menu={reset} />
    </Menu>
  );
}

/** Its veil is thin, so that the game behind shows what each change does. */
function PictureMenu() {
  const { game, graphics, text } = useShell();
  return (
    <Menu title={text('settings.picture')} kind="form preview">
      {game.menus && <game.menus.Picture />}
      <Option name="brightness" />
      <Option name="palette" />
      <Option name="shake" />
      <Option name="flashes" />
      {!graphics.fixed && <Quality />}
      {offersFullscreen() && <Choice label={text('settings.fullscreen')} onChoose={toggleFullscreen} />}
    </Menu>
  );
}

function Quality() {
  const { settings, text } = useShell();
  const { measuredQuality } = settings.options.value;
  const label = (value: string | number) =>
    value === 'auto' && measuredQuality !== 'auto'
      ? text('setting.measuredQuality', { tier: text(`value.${measuredQuality}`) })
      : undefined;
  return (
    <>
      <Option name="quality" label={label} />
      <Option name="dynamicResolution" />
    </>
  );
}

function SoundMenu() {
  return (
    <Menu title={useShell().text('settings.sound')} kind="form">
      <Option name="masterVolume" />
      <Option name="musicVolume" />
      <Option name="effectsVolume" />
      <Option name="ambienceVolume" />
      <Option name="interfaceVolume" />
      <Option name="captions" />
    </Menu>
  );
}

function InputMenu() {
  const { game, text } = useShell();
  return (
    <Menu title={text('menu.controls')} kind="form">
      <Opens label={text('settings.keys')} menu={<Rebinding device="keys" />} />
      <Opens label={text('settings.pad')} menu={<Rebinding device="pad" />} />
      <Opens label={text('settings.touch')} menu={<TouchEditor />} />
      {Object.keys(game.toggles).map((name) => (
        <Option key={name} name={name as OptionName} />
      ))}
      <Option name="deadZone" />
      <Option name="vibration" />
      <Option name="touchControls" />
    </Menu>
  );
}
