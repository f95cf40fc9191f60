// Finds the messages that nothing uses.
import { resolve } from "node:path";
import type { Node } from "typescript/ast";
import { isCallExpression, isIdentifier } from "typescript/ast/is";
import { API } from "typescript/sync";
import { type Catalog, referencesOf } from "../build/fluent";

function firstArgumentsOfT(file: Node): Node[] {
  const found: Node[] = [];
  const visit = (node: Node): void => {
    if (isCallExpression(node) && isIdentifier(node.expression) && node.expression.text === "t") {
      found.push(...node.arguments.slice(0, 1));
    }
    node.forEachChild(visit);
  };
  visit(file);
  return found;
}

/**
 * Every id that some call of `t` can be given. The type checker is asked, because only it knows
 * which ids a template such as `theme-${name}` stands for. Tests are not part of the project.
 */
export function idsPassedToT(isWanted: (path: string) => boolean = () => true): string[] {
  const api = new API();
  try {
    const projects = api.createSnapshot({ openProjects: [resolve("tsconfig.json")] }).getProjects();
    return projects.flatMap(({ program, checker }) =>
      program
        .getSourceFileNames()
        .filter((name) => !name.includes("/node_modules/") && isWanted(name))
        .flatMap((name) => program.getSourceFile(name) ?? [])
        .flatMap(firstArgumentsOfT)
        .flatMap((argument) => checker.getTypeAtLocation(argument) ?? [])
        .flatMap((type) => (type.isUnionType() ? type.getTypes() : type))
        .flatMap((type) => (type.isStringLiteralType() ? type.value : [])),
    );
  } finally {
    api.close();
  }
}

/** The messages that are neither in `used` nor referred to by a used message. */
export function unusedMessages(catalog: Catalog, used: string[]): string[] {
  // A set's iterator also visits what is added along the way.
  const reached = new Set(used);
  for (const id of reached) for (const next of referencesOf(catalog, id)) reached.add(next);
  return [...catalog.keys()].filter((id) => !reached.has(id));
}
