/** Saves `blob` under a name that holds the date and the time. */
export function download(blob: Blob, extension: string): void {
  const link = document.createElement("a");
  // Swedish writes a date as ISO 8601 does, and unlike toISOString it keeps the local time.
  const now = new Date().toLocaleString("sv").replaceAll(":", "").replace(" ", "-");
  link.download = `naname-${now}.${extension}`;
  link.href = URL.createObjectURL(blob);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
