'use client';
import { useEffect, useRef } from 'react';
import type { ComponentProps, ReactNode } from 'react';

/** A form whose fields are the page's query. After Back, a browser would show what was last entered in them instead. */
export function QueryForm(props: ComponentProps<'form'>): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const reset = ({ persisted }: PageTransitionEvent) => persisted && form.current?.reset();
    addEventListener('pageshow', reset);
    return () => removeEventListener('pageshow', reset);
  }, []);
  return <form ref={form} autoComplete="off" className="flex flex-wrap gap-2" {...props} />;
}
