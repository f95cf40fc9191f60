/**
 * The form fields that the visitor changed in the prerendered HTML before the script loaded. Call
 * it during the first render, which resets those fields.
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
