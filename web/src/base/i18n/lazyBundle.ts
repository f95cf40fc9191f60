import { FluentBundle, FluentResource } from "@fluent/bundle";

/** Parses each message when it is first asked for, since a page shows few of those that it has. */
export class LazyBundle extends FluentBundle {
  /** Fluent as the build writes it: each message follows a line break, and begins with `id =`. */
  source = "";

  override hasMessage(id: string): boolean {
    return this.getMessage(id) !== undefined;
  }

  override getMessage(id: string): ReturnType<FluentBundle["getMessage"]> {
    const start = super.hasMessage(id) ? -1 : this.source.indexOf(`\n${id} =`);
    if (start >= 0) {
      const [message = ""] = this.source.slice(start + 1).split(/\n(?=\w)/, 1);
      this.addResource(new FluentResource(message));
      // Fluent looks up a reference without calling this method.
      for (const [reference] of message.matchAll(/(?<=\{ )[a-z][\w-]*/g))
        this.getMessage(reference);
    }
    return super.getMessage(id);
  }
}
