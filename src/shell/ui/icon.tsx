/** Paths to stroke in a box of 24, for the controls that both games have. */
export const COMMON_ICONS = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  jump: 'M12 16V4M6.5 9.5 12 4l5.5 5.5M6 20h12',
  pause: 'M9 6v12M15 6v12',
};

export function Icon({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
