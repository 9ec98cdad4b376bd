/** For a button whose second click would reach whatever has taken the first one's place. */
export function singleClick(work: () => unknown): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) work();
  };
}
