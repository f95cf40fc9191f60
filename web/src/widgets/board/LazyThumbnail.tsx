import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Color, Position } from "../../model/rules";
import { Thumbnail } from "./Thumbnail";

/** A `Thumbnail` for far down a page. Its pieces are drawn only when it is about to come into view. */
export function LazyThumbnail({ position, bottom }: { position: Position; bottom: Color }): VNode {
  const svg = useRef<SVGSVGElement>(null);
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setNear(true),
      { rootMargin: "50%" },
    );
    if (svg.current) observer.observe(svg.current);
    return () => observer.disconnect();
  }, []);
  return (
    <Thumbnail
      svg={svg}
      position={isNear ? position : { ...position, pieces: [] }}
      bottom={bottom}
    />
  );
}
