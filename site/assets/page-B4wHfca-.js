//# allFunctionsCalledOnLoad
import{$r as e,Da as t,kn as n}from"./shared-CwXAx3Dd.js";function r(){return e(n,{title:t(`missing-title`),children:t(`missing-text`)})}export{r as Page};