interface Branch {
  isEnd: boolean;
  next: Map<string, Branch>;
}

/** Tells whether a text holds one of `parts`, in a time that does not grow with their number. */
export function includesAny(parts: string[]): (text: string) => boolean {
  const root: Branch = { isEnd: false, next: new Map() };
  for (const part of parts) {
    let branch = root;
    for (const unit of part.split('')) {
      const child = branch.next.get(unit) ?? { isEnd: false, next: new Map() };
      branch.next.set(unit, child);
      branch = child;
    }
    branch.isEnd = true;
  }
  return (text) => {
    for (let start = 0; start <= text.length; start++) {
      let branch: Branch | undefined = root;
      for (let at = start; branch; branch = branch.next.get(text.charAt(at++))) if (branch.isEnd) return true;
    }
    return false;
  };
}
