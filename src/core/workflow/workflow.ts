import { z } from 'zod';
import { operatorSchema } from '../operators/operator';
import { planSchema } from './plan';

export const workflowSchema = z.object({
  code: z.string(),
  /** What the code was printed from. Code that a model wrote has no plan and is never parsed into one. */
  plan: planSchema.optional(),
  /** The versions that this workflow can call, one for each name. */
  operators: z.array(operatorSchema),
});
export type Workflow = z.infer<typeof workflowSchema>;
