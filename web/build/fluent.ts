// Reads Fluent messages: which variables they take, and how English stands in for missing ones.
import {
  Identifier,
  Message,
  MessageReference,
  NumberLiteral,
  parse,
  type Pattern,
  Placeable,
  Resource,
  serialize,
  Term,
  type TermReference,
  type VariableReference,
  type Variant,
  Visitor,
} from "@fluent/syntax";

/** The messages of one language, by id. */
export type Catalog = Map<string, Message>;

/** `files` holds each file's text by its path. A syntax error or a repeated id throws. */
export function parseCatalog(files: Record<string, string>): Catalog {
  const catalog: Catalog = new Map();
  for (const [path, source] of Object.entries(files)) {
    // Some editors begin a file with a byte-order mark.
    for (const entry of parse(source.replace(/^\uFEFF/, ""), { withSpans: false }).body) {
      if (entry.type === "Junk") throw new Error(`${path}: this is not Fluent: ${entry.content}`);
      if (entry instanceof Term) throw new Error(`${path}: make -${entry.id.name} a message`);
      if (!(entry instanceof Message)) continue;
      const id = entry.id.name;
      if (catalog.has(id)) throw new Error(`${path}: ${id} is defined twice`);
      if (!entry.value) throw new Error(`${path}: ${id} has no text`);
      catalog.set(id, new Message(entry.id, entry.value, entry.attributes));
    }
  }
  return catalog;
}

/** Collects what a message or a pattern names directly. */
class References extends Visitor {
  readonly variables: string[] = [];
  readonly messages: MessageReference[] = [];

  constructor(node: Message | Pattern) {
    super();
    this.visit(node);
  }

  override visitVariableReference({ id }: VariableReference): void {
    this.variables.push(id.name);
  }

  override visitMessageReference(reference: MessageReference): void {
    this.messages.push(reference);
  }

  override visitTermReference({ id }: TermReference): void {
    throw new Error(`there is no term -${id.name}`);
  }
}

function patternOf(catalog: Catalog, { id, attribute }: MessageReference): Pattern {
  const message = catalog.get(id.name);
  const pattern = attribute
    ? message?.attributes.find((known) => known.id.name === attribute.name)?.value
    : message?.value;
  if (pattern) return pattern;
  throw new Error(`there is no message ${id.name}${attribute ? `.${attribute.name}` : ""}`);
}

/** The variables of the message `id`, with those of the messages that it refers to. */
export function variablesOf(catalog: Catalog, id: string): string[] {
  const variables = new Set<string>();
  // A set's iterator also visits what is added along the way.
  const patterns = new Set([patternOf(catalog, new MessageReference(new Identifier(id)))]);
  for (const pattern of patterns) {
    const references = new References(pattern);
    for (const name of references.variables) variables.add(name);
    for (const reference of references.messages) patterns.add(patternOf(catalog, reference));
  }
  return [...variables].toSorted();
}

/** The ids that the message `id` refers to directly. */
export function referencesOf(catalog: Catalog, id: string): string[] {
  const message = catalog.get(id);
  return message ? new References(message).messages.map((reference) => reference.id.name) : [];
}

/** Rewrites an English message so that it reads the same among another language's messages. */
class StandIn extends Visitor {
  constructor(private readonly english: Catalog) {
    super();
  }

  /** References are written out, or half of the sentence could be in the other language. */
  override visitPattern(pattern: Pattern): void {
    this.genericVisit(pattern);
    pattern.elements = pattern.elements.flatMap((element) => {
      if (!(element instanceof Placeable && element.expression instanceof MessageReference)) {
        return element;
      }
      const referred = patternOf(this.english, element.expression).clone();
      this.visit(referred);
      return referred.elements;
    });
  }

  /** `[one]` would follow the other language's plural rules, where it may include 0 or 21. */
  override visitVariant(variant: Variant): void {
    if (variant.key.name === "one") variant.key = new NumberLiteral("1");
    this.genericVisit(variant);
  }
}

/** Every message of `english`: translated where `translation` has it, and otherwise in English. */
export function withFallback(translation: Catalog, english: Catalog): Catalog {
  const complete = new Map(translation);
  for (const [id, message] of english) {
    if (complete.has(id)) continue;
    const standIn = message.clone();
    new StandIn(english).visit(standIn);
    complete.set(id, standIn);
  }
  return complete;
}

/** A line for each id or variable of `translation` that English lacks, and so no code supplies. */
export function translationFaults(translation: Catalog, english: Catalog): string[] {
  const complete = withFallback(translation, english);
  return [...translation.keys()].flatMap((id) => {
    if (!english.has(id)) return `English has no message ${id}`;
    const supplied = variablesOf(english, id);
    return variablesOf(complete, id)
      .filter((name) => !supplied.includes(name))
      .map((name) => `${id} has no variable $${name} in English`);
  });
}

/** The catalog as one Fluent file, without comments. */
export function serializeCatalog(catalog: Catalog): string {
  return serialize(new Resource([...catalog.values()]), {});
}
