//# allFunctionsCalledOnLoad
import{$a as e,Fn as t,bi as n}from"./shared-D8nq_qs4.js";function r(){return n(t,{title:e(`missing-title`),children:e(`missing-text`)})}export{r as Page};