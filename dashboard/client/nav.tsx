'use client';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';

const PAGES = {
  '/': 'Runs',
  '/new': 'New run',
  '/skills': 'Skills',
  '/analytics': 'Analytics',
  '/backtest': 'Backtest',
  '/ops': 'Operations',
};

export function Nav(): ReactNode {
  const current = usePathname();
  return (
    <nav
      aria-label="Pages"
      className="flex grow gap-x-4 max-sm:order-last max-sm:basis-full max-sm:justify-between max-sm:gap-x-2 max-sm:text-xs"
    >
      {Object.entries(PAGES).map(([href, name]) => (
        <a
          key={href}
          href={href}
          aria-current={href === current ? 'page' : undefined}
          className="-mb-px border-b-2 border-transparent py-3 whitespace-nowrap text-muted hover:text-ink aria-[current]:border-ink aria-[current]:text-ink max-sm:py-2"
        >
          {name}
        </a>
      ))}
    </nav>
  );
}
