import type { Page } from '@playwright/test';
import type { Server } from './server';
import type { Device } from './test';

export async function becomeOperator(page: Page, server: Server) {
  await page.goto(server.operatorLink);
  await page.getByRole('heading', { name: 'Sauvegardes', exact: true }).waitFor();
}

/** The browser of the computer that runs the server, on the operator's page. */
export async function operator(device: Device, server: Server) {
  const page = await device('tablet', { baseURL: `http://localhost:${server.port}/` });
  await becomeOperator(page, server);
  return page;
}
