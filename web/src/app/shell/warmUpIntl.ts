// A worker that prepaint.ts starts. The first use of each of these has the browser list its
// locales, which would block a slow phone for 100 ms. The page and its workers share those lists.
new Intl.NumberFormat(self.name).format(0);
new Intl.PluralRules(self.name).select(0);
new Intl.DateTimeFormat(self.name, { dateStyle: "medium" }).format(0);
self.close();
