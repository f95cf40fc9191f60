//# allFunctionsCalledOnLoad
import{Zr as e,si as t}from"./shared-Dc_TN7ne.js";var n;async function r(){let r=n??await t(`/features`);return r instanceof e||(n=r),r}export{r as t};