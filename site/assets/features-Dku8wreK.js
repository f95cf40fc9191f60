//# allFunctionsCalledOnLoad
import{$r as e,Ur as t}from"./shared-D8nq_qs4.js";var n;async function r(){let r=n??await e(`/features`);return r instanceof t||(n=r),r}export{r as t};