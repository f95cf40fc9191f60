/**
 * What the visitor has chosen in the static HTML while the script was on its way, by field name.
 * It must be read during the first render, which resets those fields.
 */
export function earlyChoices(): URLSearchParams {
  const inputs = import.meta.env.SSR ? [] : [...document.querySelectorAll("input")];
  const changed = inputs.filter((input) =>
    input.type === "radio"
      ? input.checked && !input.defaultChecked
      : input.value !== input.defaultValue,
  );
  return new URLSearchParams(changed.map(({ name, value }) => [name, value]));
}
